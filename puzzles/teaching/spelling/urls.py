from django.urls import path

from puzzles.teaching.spelling import views

urlpatterns = [
    path("pupil/spell/<int:activity_id>/", views.spell, name="spell"),
    path("pupil/spell/<int:activity_id>/tries/", views.send_try, name="spell-try"),
    path("pupil/practice/", views.practise, name="own-practice"),
    path("pupil/practice/tries/", views.send_try, name="own-practice-try"),
    path("classes/<int:class_id>/spell/<int:activity_id>/", views.preview, name="spell-preview"),
]
