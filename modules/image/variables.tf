variable "parameter" {
  description = "The name of the SSM parameter that deploys write: the action's ssm-parameter. Each environment needs its own. Renaming it in place is refused."
  type        = string
  nullable    = false

  validation {
    condition     = can(regex("^((/[\\w.-]+)+|[\\w.-]+)$", var.parameter))
    error_message = "Give the parameter's name, such as /prod/api/image-tag: no ARN, version, label or empty level."
  }
}

variable "initial_value" {
  description = "Creates the parameter with this tag, digest or image. Leave it out if something else made the parameter. A later change does nothing, but removing it deletes the parameter."
  type        = string
  default     = null

  validation {
    condition     = var.initial_value != ""
    error_message = "SSM cannot hold an empty value. Give the first image's tag, or leave initial_value out."
  }
}

variable "create_log" {
  description = "Creates the deploy log, <parameter>.deploys. Set it to false if a deploy or another configuration made the log. Turning it off later deletes the log."
  type        = bool
  default     = true
  nullable    = false
}

variable "refuse_stale_plans" {
  description = "Refuses an apply that could undo a deploy. With false, the module gives the same value, and refuses only a rename."
  type        = bool
  default     = true
  nullable    = false
}
