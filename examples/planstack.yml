version: 1

max-outlier-units: 0
fail-on-risk: high
override-label: plans-reviewed

ignore:
  - aws_lambda_function.* last_modified

rules:
  - name: keep-addresses
    type: aws_eip
    action: replace
    severity: high
    message: partners allow-list this address
  - name: no-ingress-from-guests
    attribute: ingress.cidr_blocks
    value: 192.168.0.0/16
    severity: high
  - name: keep-owner-tag
    attribute: tags.Owner
    removed: true
    severity: medium
  - name: no-destroys-in-prod
    unit: prod/**
    action: destroy
    severity: high
  # A built-in rule's name changes its severity.
  - name: replace
    unit: dev/**
    severity: low

accept:
  - unit: payments/disputes
    address: aws_cloudwatch_log_group.app
    attribute: retention_in_days
    value: 7
    reason: Card data may be kept for a week only
    until: 2027-06-30
