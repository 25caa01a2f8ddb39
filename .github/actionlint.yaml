paths:
  .github/workflows/deploy.yml:
    ignore:
      # The runner has these two, which actionlint 1.7.12 does not know.
      - 'property "workflow_(repository|sha)" is not defined in object type'
