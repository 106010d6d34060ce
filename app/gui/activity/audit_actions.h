#pragma once

#include "activity/event_export.h"
#include "activity/events_model.h"
#include "activity/run_export.h"
#include "widgets/banner.h"

namespace glovebox::gui {

/// Verifies, exports and erases in the background, and says in a banner how that went.
class AuditActions : public Banner {
    Q_OBJECT

public:
    explicit AuditActions(Store store);

    void verify();
    // These ask first: for a file, or what to erase.
    void exportEvents(const EventsModel::Selection &selection, ExportFormat format);
    void exportRun(const QString &run, RecordedArguments arguments);
    void erase(const QStringList &tools);

signals:
    void erased();

private:
    void askForFile(const QString &suggestion, const std::function<Result<>(const QString &path)> &write);
    void tell(Tone tone, const QString &message, const QString &detail = {});

    Store m_store;
};

} // namespace glovebox::gui
