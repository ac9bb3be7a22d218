# Publishes the pocket edition on GitHub Pages. It passes actionlint, but HAS NOT YET BEEN RUN on GitHub.
# In the repository's Settings > Pages, choose "GitHub Actions" as the source. Then run this from the Actions tab.
name: Publish the pocket edition

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  export:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install --constraint requirements/play.txt .
      - run: langur-burja export site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: export
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
