# Tries this commit on a real account, and on GitHub's runner. docs/real-aws.md says what the role needs.
name: Test on AWS

on:
  workflow_dispatch:
    inputs:
      account:
        description: The id of the AWS account to create a stack in. It shows in the log.
        type: string
        required: true
      role:
        description: The ARN of a role there, to assume through OIDC, whose sessions may last 3 hours.
        type: string
        required: true
      region:
        description: The AWS region.
        type: string
        default: us-east-1
      blue-green:
        description: Add a load balancer and a blue/green service.
        type: boolean
        default: false

permissions: {}

env:
  ACCOUNT: ${{ inputs.account }}

jobs:
  scenarios:
    runs-on: ubuntu-latest
    timeout-minutes: 170
    permissions:
      contents: read
      id-token: write # for OIDC
    outputs:
      stack: ${{ steps.stack.outputs.name }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@dfe3c3f87815947d99a8997f908cb6525fc44e9e # v4.0.1
        with:
          terraform_version: 1.15.5
          terraform_wrapper: false
      - run: npm ci
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: ${{ inputs.role }}
          aws-region: ${{ inputs.region }}
          role-duration-seconds: 10800

      # The runner signals only the step's own process.
      - run: exec npm run test:aws -- --account "$ACCOUNT" --keep ${BLUE_GREEN:+--blue-green}
        env:
          BLUE_GREEN: ${{ inputs.blue-green || '' }}

      - id: stack
        if: always()
        run: |
          for folder in aws-test/stacks/*/; do
            [ -d "$folder" ] || exit 0
            echo "name=$(basename "$folder")" >>"$GITHUB_OUTPUT"
          done
          # After a cancel, Terraform may still be writing its state.
          lock=$folder/.terraform.tfstate.lock.info
          for _ in $(seq 120); do
            [ -e "$lock" ] || break
            sleep 2
          done
          if [ -e "$lock" ]; then
            echo "::error::Terraform has not finished, so its state may lack something. Look in AWS for the tag ecs-reconcile-test."
          fi
          cat aws-test/reports/*/README.md >>"$GITHUB_STEP_SUMMARY" || true
      - name: Keep the state for the last job
        if: always() && steps.stack.outputs.name
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: stacks
          path: |
            aws-test/stacks
            !**/calls.jsonl
          retention-days: 7
      - if: always() && steps.stack.outputs.name
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: report
          path: aws-test/reports

  action:
    needs: scenarios
    if: ${{ !cancelled() && needs.scenarios.outputs.stack }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write # for OIDC
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: ${{ inputs.role }}
          aws-region: ${{ inputs.region }}
      - id: deploy
        uses: ./
        with:
          cluster: ${{ needs.scenarios.outputs.stack }}
          service: ${{ needs.scenarios.outputs.stack }}-api
          ssm-parameter: /{cluster}/{service}/image-tag
          image-tag: '1.36'
      - run: test "$OUTPUTS" = 'deployed true 1.36'
        env:
          OUTPUTS: ${{ steps.deploy.outputs.status }} ${{ steps.deploy.outputs.in-sync }} ${{ steps.deploy.outputs.image-tag }}

  reusable-workflow:
    needs: [scenarios, action]
    if: ${{ !cancelled() && needs.scenarios.outputs.stack }}
    uses: ./.github/workflows/deploy.yml
    permissions:
      contents: read
      id-token: write # for OIDC
    with:
      role-to-assume: ${{ inputs.role }}
      aws-region: ${{ inputs.region }}
      cluster: ${{ needs.scenarios.outputs.stack }}
      service: ${{ needs.scenarios.outputs.stack }}-api
      ssm-parameter: /{cluster}/{service}/image-tag
      image-tag: '1.37'

  destroy:
    needs: [scenarios, reusable-workflow]
    if: always() && needs.scenarios.outputs.stack
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write # for OIDC
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@dfe3c3f87815947d99a8997f908cb6525fc44e9e # v4.0.1
        with:
          terraform_version: 1.15.5
          terraform_wrapper: false
      - run: npm ci
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: stacks
          path: aws-test/stacks
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: ${{ inputs.role }}
          aws-region: ${{ inputs.region }}

      - name: The reusable workflow has deployed, and the plan is empty
        if: needs.reusable-workflow.result == 'success'
        working-directory: aws-test/stacks/${{ needs.scenarios.outputs.stack }}
        run: |
          test "$OUTPUTS" = 'deployed true 1.37'
          terraform init -input=false
          terraform plan -input=false -detailed-exitcode
        env:
          OUTPUTS: ${{ needs.reusable-workflow.outputs.status }} ${{ needs.reusable-workflow.outputs.in-sync }} ${{ needs.reusable-workflow.outputs.image-tag }}
      - if: always()
        run: npm run test:aws -- --account "$ACCOUNT" --clean
