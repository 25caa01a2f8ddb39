output "value" {
  description = "The tag, digest or image to build the task definition from: the one that is rolling out, or else the recorded one."
  value       = local.value.planned

  precondition {
    condition     = local.created_as == var.parameter
    error_message = "This module was applied with parameter = \"${local.created_as}\". Renaming that in place would delete the deploy log, and could put the service back on initial_value. To rename it: (1) Run `ecs-reconcile sync` with --ssm-parameter ${var.parameter} for the services that use it, and give your deploys that name. (2) Run `terraform state rm` on this module, and leave initial_value and create_log out. (3) Apply. If no rename is meant, check the variables and the workspace."
  }

  precondition {
    condition     = local.refusal != "stale"
    error_message = "This plan is stale: a deploy has started, ended or gone back since it read ${var.parameter}, and applying it could undo that. Plan again, without -refresh=false.\n\n${local.whose_run}"
  }

  precondition {
    condition     = local.refusal != "holding"
    error_message = "A deploy holds ${var.parameter} for a step that must not be overtaken, such as a migration. Wait for it to end, then plan again.\n\n${local.whose_run}"
  }

  precondition {
    condition     = local.refusal != "expired"
    error_message = "A deploy never closed its claim on ${var.parameter}, so the parameter may not name what runs. Run `ecs-reconcile sync` for the services that use it, then plan again.\n\n${local.whose_run}"
  }

  precondition {
    condition     = local.refusal != "void"
    error_message = "The newest version of ${local.log_name} is a write that lost a race, so it does not show whether a deploy is under way. Its writer replaces it within seconds: plan again. If this stays, run `ecs-reconcile sync` for the services that use ${var.parameter}."
  }

  precondition {
    condition     = local.refusal != "newer"
    error_message = "${local.log_name} has a version or a state that this module does not know. Upgrade the module to the release of ecs-reconcile that deploys, then plan again."
  }

  precondition {
    condition     = local.refusal != "foreign"
    error_message = "${local.log_name} does not hold a deploy log of ecs-reconcile, so a deploy could be under way unseen. If nothing else needs that parameter and no deploy is running, overwrite it with ${local.idle_log}, then plan again."
  }
}

# Terraform keeps what it reads during an apply out of error messages, so only a run that the plan saw can be named.
locals {
  run = try(local.readings.planned.log.run, null)
  whose_run = join("\n", compact([
    try("The plan saw a ${local.run.mode} by ${try(local.run.by, "someone")}, started at ${local.run.started}: ${try(local.run.url, "run ${local.run.id}")}", ""),
    "To see whose runs came last: aws ssm get-parameter-history --name ${local.log_name}",
  ]))
}
