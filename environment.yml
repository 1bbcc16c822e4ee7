# conda env create --file environment.yml, then: conda activate gbclass, and: gbclass lab
name: gbclass
channels:
  - conda-forge
dependencies:
  - python>=3.11,<3.16
  - pip
  - pip:
      # The same pinned versions as start.py installs, so that the stored outputs match.
      - --requirement requirements.txt
      - --editable .
