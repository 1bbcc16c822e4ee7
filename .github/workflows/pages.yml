# Publishes the site. First set the repository's Settings → Pages → Source to "GitHub Actions".
name: pages
on: workflow_dispatch
permissions:
  contents: read
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: >-
          python start.py site course-site --python
          --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: course-site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
