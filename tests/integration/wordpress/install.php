<?php
// Creates the database, the site and a user with the editor role.

(new mysqli('localhost', socket: getenv('DATABASE_SOCKET')))->query('CREATE DATABASE wordpress');
define('WP_INSTALLING', true);
require __DIR__ . '/config.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install('Department', 'admin', 'admin@example.edu', false);
wp_insert_user(['user_login' => 'editor', 'user_pass' => wp_generate_password(), 'role' => 'editor']);
