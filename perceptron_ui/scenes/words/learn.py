"""What is said on the home page, beside the run's own stories."""

TITLE = "Watch it learn"
LEAD = (
    'Each mistake turns [w], and the line follows. <span class="live-only">New here? '
    '<button data-opens="./lesson">Start the lesson</button></span>'
)
