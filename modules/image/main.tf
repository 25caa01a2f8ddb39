# Works out the value twice: from what the plan read, and from what SSM holds now that the plan is being applied.
# outputs.tf gives the first, and refuses an apply if they differ or the log says to wait.

locals {
  # `value` is sensitive and hides the container diff in a plan, but a SecureString has nothing else.
  image_attribute = local.image.insecure_value == null || local.image.insecure_value == "" ? "value" : "insecure_value"

  readings = {
    planned = {
      time     = plantimestamp()
      log      = try(jsondecode(local.log.insecure_value), null)
      version  = local.log.version
      recorded = local.image[local.image_attribute]
    }
    now = {
      time     = timestamp()
      log      = try(jsondecode(ephemeral.aws_ssm_parameter.log[0].value), null)
      version  = one(ephemeral.aws_ssm_parameter.log[*].version)
      recorded = one(ephemeral.aws_ssm_parameter.image[*].value)
    }
  }

  # A write that was not made from the version just before it lost a race, and says nothing. One by hand has no `after`.
  is_void = { for moment, read in local.readings : moment => can(read.log.after + 1) ? read.log.after + 1 != read.version : false }

  state = { for moment, read in local.readings : moment => try(
    read.log.format != local.log_format || read.log.version < 1 ? "foreign" :
    read.log.version > 1 ? "newer" :
    !contains(["idle", "rolling", "holding"], read.log.state) ? "newer" :
    local.is_void[moment] ? "void" :
    read.log.state == "idle" ? "idle" :
    timecmp(read.log.expires, read.time) < 0 ? "expired" :
    read.log.state == "holding" ? "holding" :
    trimspace(read.log.value) != "" ? "rolling" : "foreign",
    "foreign"
  ) }

  value = { for moment, read in local.readings : moment => local.state[moment] == "rolling" ? read.log.value : read.recorded }

  refusal = (
    !(var.refuse_stale_plans && terraform.applying) ? "none" :
    !contains(["idle", "rolling"], local.state.now) ? local.state.now :
    local.value.now != local.value.planned ? "stale" : "none"
  )
}
