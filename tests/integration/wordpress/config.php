<?php
// Replaces wp-config.php, because Debian's reads /etc/wordpress. The test sets the environment.

define('ABSPATH', getenv('WORDPRESS_DIRECTORY') . '/');
define('WP_CONTENT_DIR', getcwd() . '/wp-content');
define('WP_HOME', getenv('WORDPRESS_URL'));
define('WP_SITEURL', WP_HOME);
define('DB_HOST', 'localhost:' . getenv('DATABASE_SOCKET'));
define('DB_NAME', 'wordpress');
define('DB_USER', 'wordpress');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('DISABLE_WP_CRON', true);
define('DISALLOW_UNFILTERED_HTML', true); // as for the editors of a multisite
$table_prefix = 'wp_';

require_once ABSPATH . 'wp-includes/plugin.php';

// WordPress requests the built site, which is on an unusual port, and nothing else.
$site_url = getenv('SITE_URL');
add_filter('http_allowed_safe_ports', fn () => [parse_url($site_url, PHP_URL_PORT)]);
add_filter(
    'pre_http_request',
    fn ($response, $arguments, $url) => str_starts_with($url, $site_url) ? $response : new WP_Error('blocked', $url),
    accepted_args: 3,
);
add_filter('pre_wp_mail', '__return_true');

require_once ABSPATH . 'wp-settings.php';
