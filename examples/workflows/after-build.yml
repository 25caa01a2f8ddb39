# Deploys the image that another workflow, named Build, has pushed under its commit.
name: Deploy after the build

on: # zizmor: ignore[dangerous-triggers] The job takes only this repository's pushes, and runs none of their code.
  workflow_run:
    workflows: [Build]
    types: [completed]
    branches: [main]

permissions: {}

jobs:
  deploy:
    # A pull request from a fork's own branch named main starts this workflow too, with this repository's rights.
    if: >-
      github.event.workflow_run.conclusion == 'success'
      && github.event.workflow_run.event == 'push'
      && github.event.workflow_run.head_repository.full_name == github.repository
    runs-on: ubuntu-latest
    environment: production
    permissions:
      contents: read # to ask which of two commits is older
      id-token: write # for OIDC
    concurrency:
      group: ecs-production
      cancel-in-progress: false
    steps:
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      - uses: OWNER/ecs-reconcile@v1
        with:
          cluster: prod
          service: api
          image-tag: ${{ github.event.workflow_run.head_sha }} # github.sha is the branch's head now, not what was built
          ssm-parameter: /prod/api/image-tag
