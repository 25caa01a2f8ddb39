version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    groups:
      # The clients share their core, and mixed versions would bundle it twice.
      aws-sdk:
        patterns: ['@aws-sdk/*', '@smithy/*']
      others:
        patterns: ['*']
        exclude-patterns: ['@aws-sdk/*', '@smithy/*']
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
