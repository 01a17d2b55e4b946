from django.urls import URLPattern, URLResolver, include, path

from puzzles.teaching.classes.views import classes, pupils, signing_in

one_pupil = [
    path("", pupils.detail, name="class-pupil"),
    path("edit/", pupils.edit, name="class-pupil-edit"),
    path("move/", pupils.move, name="class-pupil-move"),
    path("unlock/", pupils.unlock, name="class-pupil-unlock"),
    path("reset/", pupils.reset, name="class-pupil-reset"),
    path("card/", pupils.cards, name="class-cards"),
    path("delete/", pupils.delete, name="class-pupil-delete"),
]

one_class: list[URLPattern | URLResolver] = [
    path("", classes.detail, name="class"),
    path("settings/", classes.settings, name="class-settings"),
    path("share/", classes.share, name="class-share"),
    path("unshare/<int:teacher_id>/", classes.unshare, name="class-unshare"),
    path("unlock/", classes.unlock, name="class-unlock"),
    path("new-link/", classes.new_link, name="class-new-link"),
    path("delete/", classes.delete, name="class-delete"),
    path("cards/", pupils.cards, name="class-cards"),
    path("pupils/", pupils.index, name="class-pupils"),
    path("pupils/<int:pupil_id>/", include(one_pupil)),
]

urlpatterns = [
    path("classes/", classes.index, name="classes"),
    path("classes/<int:class_id>/", include(one_class)),
    path("pupil/", signing_in.home, name="pupil-home"),
    path("pupil/hand-over/", signing_in.hand_over, name="pupil-hand-over"),
    path("pupil/still-here/", signing_in.still_here, name="pupil-still-here"),
    path("pupil/forget-class/", signing_in.forget_class, name="forget-class"),
    path("card/", signing_in.card, name="pupil-card"),
    path("c/", signing_in.class_code, name="class-code"),
    path("c/<str:code>/", signing_in.names, name="class-link"),
    path("c/<str:code>/<int:pupil_id>/", signing_in.pictures, name="pupil-pictures"),
]
