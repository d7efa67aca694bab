package android.text;

public interface InputType {
    int TYPE_CLASS_TEXT = 1;
    int TYPE_TEXT_FLAG_CAP_WORDS = 0x2000;
    int TYPE_TEXT_VARIATION_PERSON_NAME = 0x60;
}
