# Atlantis's server-side configuration: check the saved plan against what is live, just before applying it.
# The server needs Node 20 or later, ecs-reconcile on its PATH, AWS_REGION, and credentials for the plan's account.
repos:
  - id: github.com/example/infrastructure
    workflow: ecs

workflows:
  ecs:
    plan:
      steps: [init, plan]
    apply:
      steps:
        # The JSON has sensitive values in the clear, and Atlantis posts what a step prints. Keep it in a file.
        - run: |
            set -e
            json=$(mktemp)
            trap 'rm -f "$json"' EXIT
            terraform=$(command -v "terraform$ATLANTIS_TERRAFORM_VERSION" || command -v terraform)
            "$terraform" show -json "$PLANFILE" > "$json"
            ecs-reconcile check --terraform-plan "$json"
        - apply
