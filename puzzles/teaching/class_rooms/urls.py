from django.urls import path

from puzzles.teaching.class_rooms import views

urlpatterns = [
    path("classes/<int:class_id>/room/", views.start, name="class-room"),
    path("pupil/room/", views.join_button, name="pupil-room"),
]
