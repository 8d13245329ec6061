"""What the eval report and the dashboard share: one page that loads nothing, with its styles and charts."""
