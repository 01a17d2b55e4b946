from django.urls import path

from puzzles.teaching.classes.views import classes, pupils, signing_in

urlpatterns = [
    path("classes/", classes.index, name="classes"),
    path("classes/<int:class_id>/", classes.detail, name="class"),
    path("classes/<int:class_id>/pupils/<int:pupil_id>/", pupils.detail, name="class-pupil"),
    path("pupil/", signing_in.home, name="pupil-home"),
    path("pupil/hand-over/", signing_in.hand_over, name="pupil-hand-over"),
    path("pupil/still-here/", signing_in.still_here, name="pupil-still-here"),
    path("card/", signing_in.card, name="pupil-card"),
    path("c/", signing_in.class_code, name="class-code"),
    path("c/<str:code>/", signing_in.names, name="class-link"),
    path("c/<str:code>/<int:pupil_id>/", signing_in.pictures, name="pupil-pictures"),
]
