# conda env create --file environment.yml, then: conda activate gbclass, and: gbclass lab
name: gbclass
channels:
  - conda-forge
dependencies:
  - python=3.13 # Binder reads no other form than python=X.
  - pip
  - pip:
      # The same pinned versions as start.py installs, so that the stored outputs match.
      - --constraint requirements.txt
      - --editable .[libraries,site]
