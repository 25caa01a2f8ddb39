terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = ">= 5.81"
    }
  }
}

provider "aws" {
  default_tags {
    tags = { team = "shop" }
  }
}

variable "repository" {
  description = "The image without its tag."
  type        = string
}

variable "execution_role_arn" {
  type = string
}

variable "subnets" {
  type = list(string)
}
