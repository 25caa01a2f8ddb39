# Terraform prints a block's first line with the provider's error, so the comments on those lines are the cures.

resource "aws_ssm_parameter" "image" { # If it exists and is this service's, leave initial_value out. Each environment needs its own.
  count = var.initial_value == null ? 0 : 1

  name           = var.parameter
  type           = "String"
  insecure_value = var.initial_value

  lifecycle {
    # Never update it. The provider would write back the value that the plan read or, for a change of tags, read
    # the value again, and so hide that the plan is stale. A new name would replace it, so outputs.tf refuses that.
    ignore_changes = [name, insecure_value, value, type, description, allowed_pattern, tags, tags_all]
  }
}

resource "aws_ssm_parameter" "log" { # If it exists and is this service's, set create_log = false. Each environment needs its own.
  count = var.create_log ? 1 : 0

  name           = local.log_name
  type           = "String"
  insecure_value = local.idle_log

  lifecycle {
    ignore_changes = [name, insecure_value, value, type, description, allowed_pattern, tags, tags_all]
  }
}

data "aws_ssm_parameter" "image" { # If it is missing: for a new service set initial_value, and for one that runs, run ecs-reconcile sync.
  count = var.initial_value == null ? 1 : 0
  name  = var.parameter
}

data "aws_ssm_parameter" "log" { # If it is missing, set create_log = true.
  count = var.create_log ? 0 : 1
  name  = local.log_name
}

# Unlike the blocks above, these are read again when a saved plan is applied.
ephemeral "aws_ssm_parameter" "log" {
  count = var.refuse_stale_plans ? 1 : 0
  arn   = local.log.arn
}

ephemeral "aws_ssm_parameter" "image" {
  count = var.refuse_stale_plans ? 1 : 0
  arn   = local.image.arn

  # A run records its image and then closes the log. Reading in the other order could miss both.
  depends_on = [ephemeral.aws_ssm_parameter.log]
}

locals {
  log_name   = "${var.parameter}.deploys"
  log_format = "ecs-reconcile/deploy-log"
  idle_log   = jsonencode({ format = local.log_format, version = 1, state = "idle" })

  image = concat(aws_ssm_parameter.image, data.aws_ssm_parameter.image)[0]
  log   = concat(aws_ssm_parameter.log, data.aws_ssm_parameter.log)[0]

  # The name under which it created either one, if that is not today's.
  created_as = concat([
    for name in concat(aws_ssm_parameter.image[*].name, [for log in aws_ssm_parameter.log : trimsuffix(log.name, ".deploys")]) :
    name if name != var.parameter
  ], [var.parameter])[0]
}
