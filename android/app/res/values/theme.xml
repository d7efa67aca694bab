<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="night">#1b1f3b</color>
    <color name="caret">#9a2f1f</color>

    <!-- The scenery runs under the bars and the cut-out; the controls keep clear of them. -->
    <style name="Porch" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:colorAccent">@color/caret</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:windowBackground">@color/night</item>
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
    </style>
</resources>
