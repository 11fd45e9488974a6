package io.github.hwatu.game.support;

import io.github.hwatu.game.SettingGroup;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;

/** How a setting is named and listed. */
public final class Caption {
    final String name;
    final SettingGroup group;
    final boolean changesABill;
    final Phrase title;

    private Caption(Enum<?> key, SettingGroup group, boolean changesABill, String korean, String english) {
        this.name = Text.id(key);
        this.group = group;
        this.changesABill = changesABill;
        this.title = new Phrase(english, korean);
    }

    /** For a setting that matters only while a round is played. The key's name is the setting's. */
    public static Caption ofRounds(Enum<?> key, SettingGroup group, String korean, String english) {
        return new Caption(key, group, false, korean, english);
    }

    /** For a setting that can change what a calculator gives. */
    public static Caption ofBills(Enum<?> key, SettingGroup group, String korean, String english) {
        return new Caption(key, group, true, korean, english);
    }
}
