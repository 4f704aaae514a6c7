"""What every package stands on: languages, errors, limits, cancelling, folders and safe writing."""
