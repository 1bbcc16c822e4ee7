"""SVG, axes, frames, stills, typesetting and number formats. Nothing here knows of boosting."""
