"""Why a text got its grade, in terms that a teacher can act on."""
