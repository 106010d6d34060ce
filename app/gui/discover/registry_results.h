#pragma once

#include "install/web/mcp_registry.h"

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace glovebox::gui {

class Banner;
class Job;

/// The MCP Registry's part of Discover. The registry hears nothing of what is typed until it is asked.
class RegistryResults : public QWidget {
    Q_OBJECT

public:
    explicit RegistryResults(Locations locations);

    /// Forgets the results, which were for another text.
    void setText(const QString &text);
    /// Fetches the first page, or the next.
    void search();

signals:
    void addRequested(const QString &source);

private:
    void take(const RegistryPage &page);

    Locations m_locations;
    QString m_text;
    QString m_cursor;
    Job *m_job = nullptr;
    QVBoxLayout *m_pages;
    Banner *m_notice;
    QPushButton *m_search;
};

} // namespace glovebox::gui
