terraform {
  required_version = ">= 1.10" # for ephemeral resources, which OpenTofu has from 1.11

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = ">= 5.81" # for the ephemeral aws_ssm_parameter
    }
  }
}
