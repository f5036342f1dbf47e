# Publishes the static site with GitHub Pages. NOT TRIED: it has never been run on GitHub.
# Under Settings → Pages, choose GitHub Actions as the source. Then start it from the Actions tab.
name: Pages

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: make site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true # for .nojekyll
      - id: deployment
        uses: actions/deploy-pages@v5
