from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("class_rooms", "0001_initial")]

    operations = [
        migrations.AlterModelTable("ClassRoom", "class_rooms_classroom"),
        migrations.RenameModel("ClassRoom", "RoomForClass"),
    ]
