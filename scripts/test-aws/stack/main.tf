# All that `npm run test:aws` creates. Each name starts with var.name, which is also in a tag.
terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.46.0"
    }
  }
}

provider "aws" {
  region              = var.region
  allowed_account_ids = [var.account]

  default_tags {
    tags = { ecs-reconcile-test = var.name }
  }
}

variable "name" { type = string }
variable "account" { type = string }
variable "region" { type = string }
variable "blue_green" { type = bool }
variable "first_tag" { type = string }

variable "policy" {
  description = "The policy as docs/iam.md has it."
  type        = string
}

# Scenarios change these two.
variable "breaker" { default = false }
variable "note" { default = "first" }

resource "aws_ecs_cluster" "this" {
  name = var.name
}
