# Only with --blue-green. Both services are then behind it.
resource "aws_lb" "this" {
  count = var.blue_green ? 1 : 0

  name            = var.name
  internal        = true
  subnets         = aws_subnet.this[*].id
  security_groups = [aws_security_group.this.id]
}

resource "aws_lb_target_group" "this" {
  for_each = toset(var.blue_green ? ["api", "blue", "green"] : [])

  name                 = "${var.name}-${each.key}"
  vpc_id               = aws_vpc.this.id
  target_type          = "ip"
  protocol             = "HTTP"
  port                 = 8080
  deregistration_delay = 30

  health_check {
    interval          = 5
    timeout           = 2
    healthy_threshold = 2
  }
}

resource "aws_lb_listener" "this" {
  count = var.blue_green ? 1 : 0

  load_balancer_arn = aws_lb.this[0].arn
  protocol          = "HTTP"
  port              = 80

  default_action {
    type             = "forward"
    target_group_arn = aws_lb_target_group.this["api"].arn
  }
}

resource "aws_lb_listener_rule" "web" {
  count = var.blue_green ? 1 : 0

  listener_arn = aws_lb_listener.this[0].arn
  priority     = 1

  condition {
    path_pattern {
      values = ["/web/*"]
    }
  }

  action {
    type = "forward"

    forward {
      target_group {
        arn    = aws_lb_target_group.this["blue"].arn
        weight = 100
      }
      target_group {
        arn    = aws_lb_target_group.this["green"].arn
        weight = 0
      }
    }
  }

  lifecycle {
    ignore_changes = [action] # each deploy moves the traffic
  }
}
