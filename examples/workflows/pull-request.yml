# Says on each pull request what its Terraform plan would really change in ECS, in one comment that is kept up to date.
# The job has no environment, so its role's trust policy needs another subject. docs/iam.md has it.
name: Terraform plan

on:
  pull_request:
    paths: [terraform/**]

permissions: {}

jobs:
  plan:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write # for OIDC
      pull-requests: write # for the comment
    concurrency:
      group: plan-${{ github.event.pull_request.number }} # so that an older run does not overwrite the comment
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: ${{ vars.AWS_READ_ROLE_ARN }} # a plan runs the pull request's code, so this role only reads
          aws-region: ${{ vars.AWS_REGION }}
      - uses: hashicorp/setup-terraform@dfe3c3f87815947d99a8997f908cb6525fc44e9e # v4.0.1
        with:
          terraform_wrapper: false

      # plan.json has sensitive values in the clear. Do not print it or upload it.
      - name: Plan
        working-directory: terraform
        run: |
          terraform init -input=false
          terraform plan -input=false -lock=false -out=tfplan
          terraform show -json tfplan > plan.json

      - uses: OWNER/ecs-reconcile@v1
        with:
          mode: check
          terraform-plan: terraform/plan.json
          pull-request-comment: true
