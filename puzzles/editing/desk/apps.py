from django.contrib.admin import apps as admin_apps


class ReviewAdminConfig(admin_apps.AdminConfig):
    """Takes the place of django.contrib.admin in INSTALLED_APPS."""

    default = False
    default_site = "puzzles.editing.desk.site.ReviewSite"
