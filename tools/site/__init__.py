"""Builds the offline app: `scripts/site`. See docs/hosting/publishing.md."""
