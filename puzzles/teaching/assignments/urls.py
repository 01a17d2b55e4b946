from django.urls import URLPattern, URLResolver, include, path

from puzzles.teaching.assignments.views import assigning, assignments, lists, puzzles

of_assignment = [
    path("", assignments.detail, name="assignment"),
    path("edit/", assignments.edit, name="assignment-edit"),
    path("make/", assignments.make_next, name="assignment-make"),
    path("withdraw/", assignments.withdraw, name="assignment-withdraw"),
    path("delete/", assignments.delete, name="assignment-delete"),
]
of_class: list[URLPattern | URLResolver] = [
    path("assign/", assigning.assign_words, name="assign-words"),
    path("lists/", lists.index, name="spelling-lists"),
    path("lists/assign/", assigning.assign_lists, name="assign-lists"),
    path("lists/copy/", lists.copy, name="copy-lists"),
    path("lists/<int:list_id>/", lists.edit, name="spelling-list"),
    path("lists/<int:list_id>/delete/", lists.delete, name="spelling-list-delete"),
    path("assignments/<int:assignment_id>/", include(of_assignment)),
    path("puzzles/<int:activity_id>/replace/", assignments.replace_puzzle, name="replace-puzzle"),
]
urlpatterns = [
    path("classes/<int:class_id>/", include(of_class)),
    path("pupil/puzzles/<int:activity_id>/", puzzles.open_puzzle, name="assigned-puzzle"),
    path(
        "pupil/puzzles/<int:activity_id>/new/", puzzles.make_and_open, name="make-assigned-puzzle"
    ),
]
