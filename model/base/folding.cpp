#include "model/base/folding.h"

namespace adjutant {

QString folded(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded().simplified();
    plain.removeIf([](QChar character) { return character.isMark(); });
    return plain.replace(u'’', u'\'').replace(u'−', u'-').replace(u'–', u'-').replace(u'œ', "oe");
}

QString foldedWords(const QString& text) {
    QString plain = folded(text);
    for (QChar& character : plain)
        if (!character.isLetterOrNumber())
            character = u' ';
    return plain.simplified();
}

} // namespace adjutant
