data "aws_caller_identity" "this" {}

data "aws_iam_session_context" "owner" {
  arn = data.aws_caller_identity.this.arn
}

locals {
  trust = { for key, principal in {
    owner = { AWS = data.aws_iam_session_context.owner.issuer_arn }
    tasks = { Service = "ecs-tasks.amazonaws.com" }
    ecs   = { Service = "ecs.amazonaws.com" }
    } : key => jsonencode({
      Version   = "2012-10-17"
      Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = principal }]
  }) }

  policy = replace(replace(replace(var.policy, "REGION", var.region), "ACCOUNT", var.account), "/\\bprod\\b/", var.name)
}

# The role that ecs-reconcile runs as. Only whoever makes the stack can assume it.
resource "aws_iam_role" "deployer" {
  name               = var.name
  assume_role_policy = local.trust.owner
}

resource "aws_iam_policy" "deployer" {
  for_each = local.services

  name   = each.value
  policy = replace(local.policy, "/\\bapi\\b/", each.value)
}

resource "aws_iam_role_policy_attachment" "deployer" {
  for_each = local.services

  role       = aws_iam_role.deployer.name
  policy_arn = aws_iam_policy.deployer[each.key].arn
}

resource "aws_iam_role" "execution" {
  for_each = local.services

  name               = "${each.value}-execution"
  assume_role_policy = local.trust.tasks
}

resource "aws_iam_role_policy" "execution" {
  for_each = local.services

  role = aws_iam_role.execution[each.key].name
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect   = "Allow"
      Action   = ["logs:CreateLogStream", "logs:PutLogEvents"]
      Resource = "${aws_cloudwatch_log_group.this[each.key].arn}:*"
    }]
  })
}

# ECS moves a blue/green service's traffic as this role.
resource "aws_iam_role" "traffic" {
  count = var.blue_green ? 1 : 0

  name               = "${var.name}-traffic"
  assume_role_policy = local.trust.ecs
}

resource "aws_iam_role_policy_attachment" "traffic" {
  count = var.blue_green ? 1 : 0

  role       = aws_iam_role.traffic[0].name
  policy_arn = "arn:aws:iam::aws:policy/AmazonECSInfrastructureRolePolicyForLoadBalancers"
}
