## Android

# The name under the icon on a phone's home screen. Plain text on this one line, about 15 letters.
launcher-name = Cattail Landing
# These three are causes, given after a sentence which says that a backup or a restore failed.
android-file-unreadable = The file could not be opened.
android-file-unwritable = The file could not be made. The phone may be full.
android-no-file-app = This device has no app for files.
