#pragma once

#include "model/report/story.h"

class QTextDocument;

/// A story, laid out. All its text is escaped here.
namespace adjutant {

/// One file, which loads nothing and runs nothing.
QByteArray htmlOf(const Story& story);
QByteArray pdfOf(const Story& story);
/// Fills a document for the screen, with its type and pictures `scale` times their printed size.
void previewIn(QTextDocument& document, const Story& story, double scale);
/// Markdown has no pictures of its own, so charts become tables and photographs their captions.
QByteArray markdownOf(const Story& story);

} // namespace adjutant
