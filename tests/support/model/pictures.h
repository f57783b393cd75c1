#pragma once

#include <QByteArray>
#include <QSize>

namespace adjutant::test {

/// Written wherever a camera can note where it was.
inline const QByteArray secretPlace = "23.80N 88.25E";

/// A JPEG as a phone writes it: on its side, with `secretPlace` in its Exif, its XMP, a comment and a trailer.
/// `stored` is its size before it is turned upright.
QByteArray phonePhotograph(QSize stored = {40, 30}, int shade = 0);
/// A PNG with `secretPlace` in a text chunk.
QByteArray screenshot();

} // namespace adjutant::test
