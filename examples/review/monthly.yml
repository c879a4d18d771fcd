# Has every reviewer read the last month's changes, and opens an issue with the report unless the gate passes.
# Copy it to .github/workflows/. It expects enbanc among the repository's dev dependencies, from a tarball that you
# have packed.
name: Monthly review

on:
  schedule:
    - cron: "17 6 1 * *"
  workflow_dispatch:

permissions:
  contents: read
  issues: write

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - name: Review the month
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
        run: |
          base=$(git rev-list -1 --first-parent --before="1 month ago" HEAD)
          base=${base:-$(git hash-object -t tree /dev/null)}
          node_modules/.bin/enbanc review --base "$base" --kind periodic --max-usd 20 --output review.md
      - name: Open an issue
        if: ${{ failure() && hashFiles('review.md') != '' }}
        env:
          GH_TOKEN: ${{ github.token }}
        run: head -c 65000 review.md | gh issue create --title "Review of the month to $(date +%F)" --body-file -
