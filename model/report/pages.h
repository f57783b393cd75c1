#pragma once

#include "model/report/story.h"

class QTextDocument;
class QUrl;

/// A story, laid out. All its text is escaped here.
namespace adjutant {

/// One file, which loads nothing and runs nothing. These two hold one photograph at a time, and leave out one that is
/// no picture. `onPhotograph` may be null.
void writeHtml(QIODevice& output, const Story& story, const std::function<void()>& onPhotograph);
void writePdf(QIODevice& output, const Story& story, const std::function<void()>& onPhotograph);
/// Fills a document for the screen, with its type and pictures `scale` times their printed size. It reads no
/// photograph, but keeps a place of 4 by 3 for each, which shows the document's resource at previewUrlOf() its id.
void previewIn(QTextDocument& document, const Story& story, double scale);
QUrl previewUrlOf(int photograph);
/// Markdown has no pictures of its own, so charts become tables and photographs their captions.
QByteArray markdownOf(const Story& story);

} // namespace adjutant
