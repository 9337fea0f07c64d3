from staff_fixtures import assert_accessible, run_command  # noqa: F401
