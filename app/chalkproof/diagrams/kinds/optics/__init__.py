"""Ray diagrams of lenses, mirrors and boundaries."""
