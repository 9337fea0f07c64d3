<?php
// Publishes standard input as the editor, by the block editor's REST route, and prints the post's URL.

require __DIR__ . '/config.php';

wp_set_current_user(get_user_by('login', 'editor')->ID);
$request = new WP_REST_Request('POST', '/wp/v2/posts');
$request->set_body_params(['title' => 'Careers', 'status' => 'publish', 'content' => stream_get_contents(STDIN)]);
echo rest_do_request($request)->get_data()['link'];
