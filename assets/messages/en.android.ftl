## Android

# The name under the icon on a phone's home screen. Plain text on this one line, about 15 letters.
launcher-name = Cattail Landing
# These three are causes, given as $cause in file-failed.
android-file-unreadable = the file could not be opened
android-file-unwritable = the file could not be made, and the phone may be full
android-no-file-app = this device has no app for files
