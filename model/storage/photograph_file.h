#pragma once

#include <QByteArray>

namespace adjutant {

/// A JPEG, PNG or WebP file without what the camera noted in it: the place, the time, the owner, thumbnails, comments
/// and anything after the picture's end. The picture is not encoded again, and keeps its colours and which way is up.
/// Any other bytes are returned as they are.
QByteArray withoutCameraNotes(const QByteArray& image);

} // namespace adjutant
