#include "widgets/review/thumbnails.h"

#include "model/report/story.h"
#include "model/storage/battle_file.h"

#include <QDebug>

namespace adjutant::ui {

Errand* readThumbnails(QObject* parent, const QString& battle, const QList<int>& photographs, QSize size,
                       const std::function<void(int photograph, const QImage&)>& arrived) {
    return new Errand(parent, Errand::IfLeft::Cancel, [=](Errand& errand) {
        std::shared_ptr<BattleFile> file;
        for (const int photograph : photographs) {
            QImage picture;
            try {
                file = file ? file : BattleFile::openForReading(battle);
                picture = pictureOf(file->image(photograph), size);
            } catch (const Error& error) {
                qWarning() << "A photograph is not shown:" << error.what();
            }
            errand.report([arrived, photograph, picture] { arrived(photograph, picture); });
        }
    });
}

} // namespace adjutant::ui
