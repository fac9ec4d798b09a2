"""From a card's Oracle text to the scenario vocabulary. It only translates; `compiler.compile_face` is the way in."""
