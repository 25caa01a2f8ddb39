# Deploys in waves, each of which must pass a smoke test before the next starts. Copy ../waves.yml to ecs/waves.yml.
name: Deploy in waves

on:
  release:
    types: [released]

permissions: {}

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment: production
    permissions:
      contents: read
      id-token: write # for OIDC
    concurrency:
      group: ecs-production
      cancel-in-progress: false
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      - uses: OWNER/ecs-reconcile@v1
        with:
          targets-file: ecs/waves.yml
          image-tag: ${{ github.event.release.tag_name }}
          # Your own script. It runs once for each service, and a failure takes that service's group back.
          verify-command: sh ecs/smoke-test.sh "$ECS_RECONCILE_SERVICE" "$ECS_RECONCILE_IMAGE_TAG"
